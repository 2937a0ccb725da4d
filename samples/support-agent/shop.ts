/** Stands in for your order system and your payment provider. */
export class Shop {
  /** By idempotency key, as payment providers keep them. */
  readonly refunds = new Map<string, { orderId: string; amount: number }>();
  readonly #orders = [
    { id: 'A-17', customer: 'ann', item: 'Tea strainer', paid: 8 },
    { id: 'A-42', customer: 'ann', item: 'Espresso machine', paid: 340 },
    { id: 'B-05', customer: 'bob', item: 'Kettle', paid: 49 },
  ];

  ordersOf(customer: string | undefined) {
    return this.#orders
      .filter((order) => order.customer === customer)
      .map((order) => ({ ...order, refunded: this.#refunded(order.id) }));
  }

  refund(orderId: string, amount: number, idempotencyKey: string): void {
    const { paid = 0 } = this.#orders.find(({ id }) => id === orderId) ?? {};
    if (this.refunds.has(idempotencyKey)) return;
    if (this.#refunded(orderId) + amount > paid)
      throw new Error(`That is more than is left of the €${paid} that was paid.`);
    this.refunds.set(idempotencyKey, { orderId, amount });
  }

  #refunded(id: string): number {
    return [...this.refunds.values()].reduce((sum, { orderId, amount }) => sum + (orderId === id ? amount : 0), 0);
  }
}

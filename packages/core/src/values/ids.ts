import { randomInt, randomUUID } from 'node:crypto';

const GENERATED_ID = /^agx_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const NINE_DIGITS_BASE_36 = { least: 36 ** 8, most: 36 ** 9 };

export function newConversationId(): string {
  return `agx_${randomUUID()}`;
}

/** A generated id that a store does not hold was dropped or deleted, and must not silently start a new conversation. */
export function isGeneratedId(conversationId: string): boolean {
  return GENERATED_ID.test(conversationId);
}

/** Nine letters and digits: the one form of call id that every provider accepts, Mistral included. */
export function newShortId(): string {
  return randomInt(NINE_DIGITS_BASE_36.least, NINE_DIGITS_BASE_36.most).toString(36);
}

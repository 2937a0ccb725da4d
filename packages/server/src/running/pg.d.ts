declare module 'pg' {
  export class Client {
    constructor(config: { connectionString?: string; keepAlive?: boolean });
    on(event: 'notification', listener: (notice: { payload: string }) => void): void;
    on(event: 'error' | 'end', listener: (error?: Error) => void): void;
    connect(): Promise<void>;
    query(sql: string): Promise<unknown>;
    end(): Promise<void>;
  }
}

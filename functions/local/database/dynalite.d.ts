declare module 'dynalite' {
  import type { Server } from 'node:http';

  export default function dynalite(options: { path?: string; createTableMs?: number }): Server;
}

// The rest are dynalite's internals, which is why package.json pins it.
declare module 'dynalite/db/index.js' {
  export type Attributes = Record<string, object>;
  export type Done<T = void> = (error: Error | null, value: T) => void;

  /** An error that dynalite sends as an answer. Any other ends the process. */
  export interface Refusal extends Error {
    statusCode: number;
    body: { __type: string; message?: string };
  }

  export interface Items {
    get(key: string, done: Done<Attributes | undefined>): void;
    lock(key: string, held: (releaser: () => () => void) => void): void;
  }

  export interface Store {
    db: { batch(operations: { type: 'put'; key: string; value: Attributes }[]): Promise<void> };
    getTable(name: string, done: Done<object>): void;
    getItemDb(tableName: string): Items;
  }

  export type Action = (store: Store, request: object, done: Done<object>) => void;

  const db: {
    create(options: object): Store;
    createKey(item: Attributes, table: object): string;
    validateItem(item: Attributes, table: object): Refusal | undefined;
    validateKey(key: Attributes, table: object): Refusal | undefined;
    checkConditional(request: object, existing: Attributes | undefined): Refusal | null | undefined;
    validationError(message: string): Refusal;
    itemSize(item: Attributes): number;
    capacityUnits(item: Attributes | undefined): number;
  };
  export default db;
}

declare module 'dynalite/validations/index.js' {
  const validations: {
    checkTypes<T>(request: T, types: object): T;
    checkValidations(request: object, types: object, custom: unknown, store: object): void;
  };
  export default validations;
}

declare module 'dynalite/actions/*.js' {
  import type { Action } from 'dynalite/db/index.js';

  const action: Action;
  export default action;
}

declare module 'dynalite/validations/*.js' {
  const rules: { types: object; custom: unknown };
  export default rules;
}

// What a Story move can leave to roll or choose. Tasks are stored, so that a phase can be left half done.
import type { Model } from '../../rules/roster.ts';
import type { TestCall, TestedAction } from '../../rules/story/actions.ts';
import type { Outcome } from '../../rules/story/outcomes.ts';
import type { TableKind } from '../../rules/story/tables.ts';
import type { UpgradeKind } from '../../rules/story/upgrades.ts';

/** Whom a task is about, and why. A task hands this on to those that it leads to. */
export interface About {
  readonly modelId?: string;
  /** With these, it is about a Captive from that crew. After an import, the name is all that is known of which. */
  readonly ownerId?: string;
  readonly captiveName?: string;
  /** Only on its way to a file: the Captive's place on its roster, if another model there has its name. */
  readonly captivePlace?: number;
  /** A wound can end in capture, and Nourishment cannot kill. */
  readonly cause?: 'WOUND' | 'NOURISHMENT' | 'TRAINING' | 'CRAFTING';
  /** The Perk that the player has asked for, should the Upgrade allow it. */
  readonly perk?: string;
}

interface Todos {
  /** Roll on a table, or name what the book's gave. */
  TABLE: { table: TableKind; dice: number; rerolled?: true };
  KEEP_DIE: { table: TableKind; scores: readonly number[]; rerolled?: true };
  REROLL: { table: TableKind; kept: readonly number[]; dice: number };
  /** The table's row, or the player, sends the player to the book. */
  BOOK: { table: TableKind };
  PICK_OUTCOME: { table: TableKind; outcomes: readonly Outcome[] };
  OUTCOME: { table: TableKind; outcome: Outcome };
  ROW_TEST: { table: TableKind; call: TestCall; leaderId?: string; hits: number; outcomes: readonly Outcome[] };
  ACTION_TEST: { action: TestedAction };
  CAPTURE: unknown;
  PERK: { raised: UpgradeKind };
  HEAL: { howMany: number };
  COMMON_CHEM: unknown;
  NOURISHMENT: unknown;
  BUY_UPGRADE: unknown;
}

export type Todo = keyof Todos;
export type TaskOf<T extends Todo> = {
  [K in T]: {
    readonly todo: K;
    readonly about: About;
    /** Real dice that came with the move, for when the task's turn comes. */
    readonly given?: readonly number[];
  } & Readonly<Todos[K]>;
}[T];
export type Task = TaskOf<Todo>;

export function isCaptiveMeant({ id, name }: Model, { modelId, captiveName }: About): boolean {
  return modelId ? id === modelId : name === captiveName;
}

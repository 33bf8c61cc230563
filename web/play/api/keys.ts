import { createContext } from 'preact';
import { savedStore } from './store.ts';

export const playerKey = savedStore<string>('localStorage', 'key');
export const hasSavedKey = savedStore<true>('localStorage', 'has-saved-key');

interface Demo {
  readonly gameId: string;
  readonly crewIds?: readonly string[];
  readonly key: string;
}

/** A demo has a key of its own, so trying one never replaces the player's. */
export const demo = savedStore<Demo>('localStorage', 'demo');

/** The demo's key, on the screens of its game and of its crews. */
export function demoKeyAt(path: string, tried: Demo | undefined): string | undefined {
  return tried && [tried.gameId, ...(tried.crewIds ?? [])].some((id) => path.includes(id)) ? tried.key : undefined;
}

/** The key that requests below this point are sent with. */
export const KeyContext = createContext<string | undefined>(undefined);

/** Finds a key in whatever was pasted: the key itself, its link, or the file that it was saved in. */
export function keyIn(text: string): string | undefined {
  return text.match(/rr_[\w-]{43}/)?.[0];
}

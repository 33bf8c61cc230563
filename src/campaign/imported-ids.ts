// A game that came with an import has no stream of its own.

/** Its id names its campaign, so that the id alone leads to the game. */
export function importedGameId(campaignId: string, ownPart: string): string {
  return `${campaignId}-${ownPart}`;
}

export function campaignOfImported(gameId: string): string | undefined {
  return /^([0-9a-f]{24})-[0-9a-f]{24}$/.exec(gameId)?.[1];
}

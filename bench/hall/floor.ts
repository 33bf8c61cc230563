import { GetItemCommand } from '@aws-sdk/client-dynamodb';
import { emulatorClient } from '../../functions/local/database/create-table.ts';
import { startInstance } from '../instances.ts';
import type { Services } from '../services.ts';
import type { Move } from './game.ts';

export interface Floor {
  /** Has the bare handler put each move's own item and send its own posts, and gives the times. */
  repeat(moves: readonly Move[]): Promise<number[]>;
  stop(): void;
}

export async function floorOf(services: Services): Promise<Floor> {
  const instance = await startInstance('floor', services.distantEndpoint, [], services.distantWebSocketUrl);
  const database = emulatorClient(services.endpoint);

  async function eventOf({ gameId, version, posts }: Move): Promise<object> {
    const Key = { stream: { S: `game#${gameId}` }, seq: { N: String(version) } };
    const { Item } = await database.send(new GetItemCommand({ TableName: 'ours', Key, ConsistentRead: true }));
    if (!Item) throw new Error(`Version ${version} of a game was not stored.`);
    return { Item, posts };
  }

  return {
    async repeat(moves): Promise<number[]> {
      const times: number[] = [];
      for (const move of moves) times.push(Number((await instance.send([(await eventOf(move)) as never]))[0]?.ms));
      await services.takePosts();
      return times;
    },
    stop(): void {
      instance.stop();
      database.destroy();
    },
  };
}

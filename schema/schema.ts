import type { GraphQLSchema } from 'graphql';
import { schemas } from './in-play.ts';
import { lazySchema } from './kit/lazy.ts';
import './types.ts';

export const schema: GraphQLSchema = lazySchema();
schemas.whole = schema;

import { BuildCache } from '@pothos/core';
import {
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  GraphQLSchema,
  specifiedScalarTypes,
} from 'graphql';
import { builder, type SchemaTypes } from './builder.ts';

type ConfigStore = typeof builder.configStore;
type TypeMap = Record<string, GraphQLNamedType>;

/** GraphQLSchema's constructor walks every field of every type. This one has Pothos build a type when it is asked for. */
class LazySchema extends GraphQLSchema {
  readonly #types: TypeMap = Object.create(null);
  readonly #cache: BuildCache<SchemaTypes>;

  constructor() {
    super({ assumeValid: true });
    const cache = new BuildCache(builder, {});
    this.#cache = cache;
    for (const [name, config] of builder.configStore.typeConfigs) {
      const get = (): GraphQLNamedType | undefined => {
        if (!cache.types.has(name)) cache.buildTypeFromConfig(config);
        return cache.types.get(name);
      };
      Object.defineProperty(this.#types, name, { get, enumerable: true });
    }
    for (const [name, type] of Object.entries(super.getTypeMap())) this.#types[name] ??= type;
  }

  override getTypeMap(): TypeMap {
    return this.#types;
  }

  override getQueryType(): GraphQLObjectType {
    return this.#types.Query as GraphQLObjectType;
  }

  override getMutationType(): GraphQLObjectType {
    return this.#types.Mutation as GraphQLObjectType;
  }

  override getSubscriptionType(): GraphQLObjectType {
    return this.#types.Subscription as GraphQLObjectType;
  }

  override getImplementations(of: GraphQLInterfaceType): ReturnType<GraphQLSchema['getImplementations']> {
    const objects = this.#cache.getImplementers(of).map(({ name }) => this.#types[name] as GraphQLObjectType);
    return { objects, interfaces: [] };
  }
}

/** For each type, the `fields` callbacks that wait until Pothos asks for its fields. */
const deferred = new Map<string, (() => void)[]>();

function deferFields(store: ConfigStore): void {
  for (const { name, kind } of store.typeConfigs.values()) {
    if (kind === 'Enum' || kind === 'Scalar' || deferred.has(name)) continue;
    const declared: unknown = kind === 'InputObject' ? store.getInputTypeRef(name) : store.getOutputTypeRef(name);
    const ref = declared as Record<'onField' | 'addFields', (given: unknown) => void>;
    const waiting: (() => void)[] = [];
    deferred.set(name, waiting);
    // `onField` would run the callbacks that the type has so far, and `addFields` any that it is given later.
    for (const method of ['onField', 'addFields'] as const) {
      const run = ref[method].bind(ref);
      ref[method] = (given): void => void waiting.push(() => run(given));
    }
  }
}

function setUp(store: ConfigStore): void {
  for (const scalar of specifiedScalarTypes) builder.addScalarType(scalar.name as 'String', scalar);
  const getFields = store.getFields.bind(store);
  store.getFields = (name, kind) => {
    for (const declare of deferred.get(name)?.splice(0) ?? []) declare();
    return getFields(name, kind);
  };
}

/**
 * What `builder.toSchema()` gives for all that has been declared so far, except that a type's fields are built when a
 * request first touches the type. So no `fields` callback may declare a type. A test holds the two schemas equal.
 */
export function lazySchema(): GraphQLSchema {
  const store = builder.configStore;
  if (deferred.size === 0) setUp(store);
  deferFields(store);
  store.prepareForBuild();
  // Pothos would now build each further type as soon as it is declared.
  Object.assign(store, { pending: true });
  return new LazySchema();
}

import * as v from 'valibot';
import { DateSchema } from '../schemas.ts';
import { defineStore } from './store.ts';

const SyncRecordSchema = v.object({
  /** Why the last request brought no answer. */
  trouble: v.nullable(v.picklist(['offline', 'busy', 'refused', 'changed', 'unsaved'])),
  /** Requests in a row that brought no answer. */
  failures: v.number(),
  /** Dates that the endpoint does not have. */
  gaps: v.array(DateSchema),
  /** No request starts before this time, in milliseconds since 1970. */
  notBefore: v.number(),
  /** The tab whose turn it is, until when, and the date that it is fetching. */
  turn: v.nullable(v.object({ tabId: v.number(), until: v.number(), date: v.nullable(DateSchema) })),
});

export type SyncRecord = v.InferOutput<typeof SyncRecordSchema>;

export const syncStore = defineStore<SyncRecord>({
  name: 'sync',
  version: 1,
  schema: SyncRecordSchema,
  fallback: { trouble: null, failures: 0, gaps: [], notBefore: 0, turn: null },
});

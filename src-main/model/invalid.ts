import { Refusal } from '@shared/errors';

/** Refuses what was given in one field of a command. */
export const invalid = (message: string, field: string) => new Refusal('invalid', message, { field });

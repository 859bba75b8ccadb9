import { Refusal } from '@shared/protocol/errors';

export function run(file: string, roster: string): Promise<void> {
  throw new Refusal('invalid', `This version cannot import ${roster} into ${file}.`);
}

import { Refusal } from '@shared/protocol/errors';

export function run(file: string): Promise<void> {
  throw new Refusal('invalid', `This version cannot export ${file}.`);
}

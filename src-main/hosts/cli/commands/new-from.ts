import { Refusal } from '@shared/protocol/errors';

export function run(file: string, exported: string): Promise<void> {
  throw new Refusal('invalid', `This version cannot make ${file} from ${exported}.`);
}

import { randomUUID } from 'node:crypto';
import type { ExportOrder, ExportPart } from '@shared/protocol/export';
import type { Sliced } from '@shared/slices';
import { textOfPiece, type Prepared } from './export';

/** So many letters take ten or twenty milliseconds to send, and to receive. */
const PART_LENGTH = 1_500_000;

/** A file on its way to the window. It goes in parts, since a reply of many megabytes would freeze both ends. */
export class Unsent {
  readonly ticket = randomUUID();
  private sent = 0;

  constructor(
    readonly order: ExportOrder,
    private readonly pieces: Prepared['pieces'],
  ) {}

  /** It has no pieces once all have gone. What has gone is not kept. */
  *nextPart(): Sliced<ExportPart> {
    const part: ExportPart = { from: this.sent, pieces: [] };
    for (let length = 0; length < PART_LENGTH && this.sent < this.pieces.length; this.pieces[this.sent++] = '') {
      const text = textOfPiece(this.pieces[this.sent] ?? '');
      part.pieces.push(text);
      length += text.length;
      yield length / PART_LENGTH;
    }
    return part;
  }
}

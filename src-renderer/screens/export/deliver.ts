import type { Params } from '@shared/protocol/api';
import type { Exported } from '@shared/protocol/export';
import { saveFile } from '../../app/files';
import type { Session } from '../../app/session.svelte';

/** Sharp on a phone and in print. */
const PNG_SCALE = 2;

export type Delivery = (exported: Exported, session: Session) => unknown;

export async function make(order: Params<'export'>, deliver: Delivery, session: Session): Promise<void> {
  const exported = session.report(await session.ask('export', order));
  if (exported) await deliver(exported, session);
}

const renamed = ({ fileName }: Exported, ending: string) => fileName.replace(/\w+$/, ending);

/** Fetches whatever of it has yet to come. Undefined if that fails, as the GM is told. */
async function wholeFile({ pieces, mediaType, rest }: Exported, session: Session): Promise<Blob | undefined> {
  if (!rest) return new Blob(pieces, { type: mediaType });
  const parts = new Map([[0, new Blob(pieces)]]);
  let received = pieces.length;
  const fetchParts = async () => {
    for (;;) {
      const part = session.report(await session.ask('exportPart', { ticket: rest.ticket }));
      if (!part?.pieces.length) return;
      parts.set(part.from, new Blob(part.pieces));
      received += part.pieces.length;
      session.progress = { fraction: received / rest.total, label: 'Saving' };
    }
  };
  // Two at a time, so that the core writes one while the window takes in another. Asked together, they would come as one.
  await Promise.all([fetchParts(), new Promise((resolve) => setTimeout(resolve)).then(fetchParts)]);
  session.progress = undefined;
  const inOrder = [...parts].sort(([a], [b]) => a - b).map(([, part]) => part);
  return received === rest.total ? new Blob(inOrder, { type: mediaType }) : undefined;
}

export async function save(exported: Exported, session: Session): Promise<void> {
  const file = await wholeFile(exported, session);
  if (file) saveFile(exported.fileName, file, exported.mediaType);
}

export const pictureOf = ({ pieces }: Exported) => `data:image/svg+xml,${encodeURIComponent(pieces.join(''))}`;

async function pngOf(exported: Exported): Promise<Blob> {
  const image = Object.assign(new Image(), { src: pictureOf(exported) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth * PNG_SCALE, image.naturalHeight * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export const savePng = async (exported: Exported) =>
  saveFile(renamed(exported, 'png'), await pngOf(exported), 'image/png');

export async function copyPng(exported: Exported, { toasts }: Session): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(exported) })]);
    toasts.show({ text: 'The picture is copied. Paste it into your chat.' });
  } catch {
    toasts.warn('The clipboard could not be reached. Save the picture from the Export screen, and attach it.');
  }
}

/** The frame stays until the dialog has closed, as the browser lays the pages out from it. */
function printInBrowser(book: Blob): void {
  const frame = Object.assign(document.createElement('iframe'), {
    src: URL.createObjectURL(book),
    className: 'visually-hidden',
  });
  Object.assign(frame, { title: 'The book, for printing', tabIndex: -1 });
  frame.onload = async () => {
    const page = frame.contentWindow;
    URL.revokeObjectURL(frame.src);
    if (!page) return;
    await Promise.all([...page.document.fonts].map((font) => font.load()));
    page.onafterprint = () => setTimeout(() => frame.remove());
    page.print();
  };
  document.body.append(frame);
}

export async function savePdf(exported: Exported, session: Session): Promise<void> {
  const book = await wholeFile(exported, session);
  if (!book) return;
  if (!session.client.isDesktop) return printInBrowser(book);
  const html = await book.text();
  const file = session.report(
    await session.client.desktop('desktop.savePdf', { fileName: renamed(exported, 'pdf'), html }),
  );
  if (file) session.toasts.show({ text: `Saved as ${file}` });
}

export async function copy(text: string, { toasts }: Session): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toasts.warn('The clipboard could not be reached. Select the text and copy it.');
    return false;
  }
}

import type { ExportFormat } from '@shared/export-formats';

export interface Kind {
  format: ExportFormat;
  title: string;
  use: string;
}

export const KINDS: Kind[] = [
  { format: 'html', title: 'Book', use: 'A web page or a PDF, with figures' },
  { format: 'markdown', title: 'Markdown', use: 'For Obsidian, GitHub or a wiki' },
  { format: 'chat', title: 'Chat summary', use: 'Since the last game night, to paste' },
  { format: 'svg', title: 'Scar card', use: 'One character, as a picture' },
  { format: 'csv', title: 'Spreadsheet', use: 'The journal or the wounds' },
  { format: 'json', title: 'Archive', use: 'Everything, to restore or for programs' },
];

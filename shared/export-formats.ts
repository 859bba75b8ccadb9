/** What the core writes. The window makes a PDF of `html` and a PNG of `svg`. */
export const EXPORT_FORMATS = ['html', 'markdown', 'chat', 'csv', 'svg', 'json'] as const;
export const CSV_TABLES = ['journal', 'wounds'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];
export type CsvTable = (typeof CSV_TABLES)[number];

export const CHAT_MESSAGE_LENGTH = 2_000;

import { BrowserWindow } from 'electron';
import { ISOLATED } from './guards';

/** Prints in a hidden window that has no preload, and so no way to the core. */
export async function printToPdf(address: string): Promise<Buffer> {
  const printer = new BrowserWindow({ show: false, webPreferences: ISOLATED });
  try {
    await printer.loadURL(address);
    await printer.webContents.executeJavaScript('document.fonts.ready.then(() => true)');
    return await printer.webContents.printToPDF({
      printBackground: true,
      preferCSSPageSize: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    printer.destroy();
  }
}

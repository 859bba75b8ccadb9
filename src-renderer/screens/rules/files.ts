import { chooseFile, saveFile, textOf } from '../../app/files';
import type { Session } from '../../app/session.svelte';
import { sendWithMessage } from '../../sending/send-with-message';

export async function saveRules(session: Session): Promise<void> {
  const files = session.report(await session.ask('rulesFiles', {}));
  if (files) saveFile(files.fileName, files.text, 'application/yaml');
}

export async function saveSchema(session: Session): Promise<void> {
  const files = session.report(await session.ask('rulesFiles', {}));
  if (files) saveFile('ruleset.schema.json', files.schema, 'application/json');
}

/** The reply is returned so that a mistake can stay on the screen while the GM mends the file. */
export async function loadRules(session: Session, overHouseRules: boolean) {
  const file = await chooseFile('.yaml,.yml');
  if (!file) return null;
  const text = await textOf(file);
  if (!text.ok) return text;
  const command = { type: 'changeRules', yaml: text.value, fileName: file.name } as const;
  const replaced = overHouseRules ? ', in place of your earlier house rules' : '';
  return sendWithMessage(session, command, `You are now playing your rules from ${file.name}${replaced}.`);
}

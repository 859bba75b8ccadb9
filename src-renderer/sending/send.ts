import type { CommandInput } from '@shared/protocol/commands';
import type { ForeseenDeath, ProtocolError, Reply, RollRequest } from '@shared/errors';
import type { Outcome } from '@shared/protocol/campaign';
import { plural } from '@shared/words';
import type { SendOptions } from '../app/extensions';
import type { Session } from '../app/session.svelte';
import { agreeTo, changesThePast, dryRunOf } from './confirm';
import DeathPrompt from './DeathPrompt.svelte';
import { toTheLastMoment } from './last-moment';
import RollPrompt from './RollPrompt.svelte';
import { ThrownDice } from './thrown-dice';

const SENTENCES_IN_A_MESSAGE = 2;

/** Sends a command until it is done, refused or given up, asking the GM whatever the core needs to know. */
export async function send(session: Session, given: CommandInput, options: SendOptions = {}) {
  const dice = session.dice.value;
  const { campaignId, audience } = session;
  let command: CommandInput | undefined = { id: crypto.randomUUID(), ask: dice === 'app' ? undefined : dice, ...given };
  // A caller that passes `onRolls` keeps the dice itself.
  const thrown = options.onRolls
    ? undefined
    : new ThrownDice(session.store, `${campaignId}|${audience}|dice|${given.type}`, session.today);
  let previewedAt: string | undefined;
  while (command && campaignId === session.campaignId) {
    // A correction is shown first, and shown again if the journal has moved on since.
    const { head } = session;
    const previewing: boolean = changesThePast(command) && previewedAt !== head;
    const sent: CommandInput = previewing ? dryRunOf(command, audience) : command;
    const reply: Reply<Outcome> = await (sent.dryRun ? session.ask('command', sent) : session.write(sent));
    // An answer written for the GM is not shown if players have begun looking meanwhile, nor in another campaign.
    if (audience !== session.audience || campaignId !== session.campaignId)
      return reply.ok && !previewing ? reply : null;
    if (previewing && reply.ok) {
      previewedAt = head;
      command = await agreeTo(session, command, reply.value, options.about);
      continue;
    }
    if (reply.ok && !command.dryRun) thrown?.spend();
    // A held key sends several before the first is answered, and the GM is to be asked once.
    if (!reply.ok && command.type === 'advance' && isAsking(session)) return null;
    const question: Promise<CommandInput | undefined> | undefined = reply.ok
      ? undefined
      : putToGm(session, command, reply.error, thrown);
    if (!question) return conclude(session, command, reply, options);
    command = await question;
    if (command?.rolls) options.onRolls?.(command.rolls);
  }
  if (thrown?.count && campaignId === session.campaignId) {
    session.toasts.show({
      text: `Not recorded. Your ${plural(thrown.count, 'die', 'dice')} will be there when you try again.`,
    });
  }
  return null;
}

const PROMPTS: unknown[] = [DeathPrompt, RollPrompt];
const isAsking = ({ dialogs }: Session) => dialogs.stack.some(({ component }) => PROMPTS.includes(component));

function conclude(session: Session, command: CommandInput, reply: Reply<Outcome>, options: SendOptions) {
  if (!reply.ok && !options.inForm) session.report(reply);
  if (!reply.ok || command.dryRun) return reply;
  if (options.quiet) session.toasts.dismiss();
  else announce(session, reply.value, command.type !== 'undo');
  return reply;
}

function announce(session: Session, { entry, passed, stopped = [], lines }: Outcome, undoable: boolean) {
  const noteworthy = lines.filter((line) => !line.routine);
  const told = (noteworthy.length > 0 || passed ? noteworthy : lines).map((line) => line.text);
  const untold = told.length - SENTENCES_IN_A_MESSAGE;
  const text = [
    passed && `${passed} passed.`,
    ...stopped.map((stop) => stop.text),
    ...told.slice(0, SENTENCES_IN_A_MESSAGE),
    untold > 0 && `And ${untold} more.`,
  ].filter(Boolean);
  // Players are not told entry numbers, so for them the sentences show that something was written.
  const written = entry !== null || lines.length > 0 || Boolean(passed);
  session.toasts.show({
    text: text.join(' ') || (written ? 'Recorded.' : 'Nothing changed.'),
    action: written && undoable ? { label: 'Undo', run: () => session.shortcuts.run('undo') } : undefined,
  });
}

/** The command to send next, for a refusal that is really a question. */
function putToGm(
  session: Session,
  command: CommandInput,
  { code, roll, deaths, message }: ProtocolError,
  thrown?: ThrownDice,
) {
  if (code === 'needs-roll' && roll) return withRoll(session, command, roll, thrown);
  if (code === 'would-die' && !command.allowDeaths) return withDeaths(session, command, deaths ?? [], message);
  return undefined;
}

async function withRoll(
  session: Session,
  command: CommandInput,
  roll: RollRequest,
  thrown?: ThrownDice,
): Promise<CommandInput | undefined> {
  // Even to ask for a secret die would tell the players something.
  const hidden = roll.secret && session.audience === 'players';
  const answer = hidden ? 'this' : await session.dialogs.open(RollPrompt, { roll, earlier: thrown?.offer(roll) });
  if (answer === undefined) return undefined;
  if (answer === 'rest') return { ...command, ask: undefined };
  if (!hidden) thrown?.keep(roll, answer === 'this' ? undefined : String(answer));
  const sums = [command.rolls?.[roll.name] ?? [], answer === 'this' ? null : answer].flat();
  return { ...command, rolls: { ...command.rolls, [roll.name]: sums } };
}

async function withDeaths(
  session: Session,
  command: CommandInput,
  deaths: ForeseenDeath[],
  message: string,
): Promise<CommandInput | undefined> {
  const stopping = toTheLastMoment(command);
  const answer = await session.dialogs.open(DeathPrompt, { deaths, message, canWait: stopping !== undefined });
  if (answer === 'die') return { ...command, allowDeaths: true };
  return answer === 'last-moment' ? stopping : undefined;
}

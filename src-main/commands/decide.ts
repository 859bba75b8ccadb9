import type { Command } from '@shared/protocol/commands';
import { attempt, Refusal, type Reply } from '@shared/errors';
import type { Outcome } from '@shared/protocol/campaign';
import type { Audience } from '@shared/protocol/request';
import { atOnce, between, type Sliced } from '@shared/slices';
import type { Campaign } from '../model/campaign';
import type { Entry } from '../model/journal';
import { edit, strike } from './corrections/strike-and-edit';
import { Draft } from './draft/draft';
import { outcomeOf, reversalOutcome } from './outcome';
import { StepRunner } from './steps';

export interface Decision {
  /** Null after a dry run, for a command already applied, and when nothing happened. */
  entry: Entry | null;
  outcome: Outcome;
}

type Reversal = Extract<Command, { type: 'undo' | 'redo' }>;

function playing(draft: Draft, command: Exclude<Command, Reversal>): Sliced {
  if (command.type === 'strike') return strike(draft, command);
  if (command.type === 'edit') return edit(draft, command);
  return command.type === 'batch'
    ? new StepRunner(draft, command).play(command.commands)
    : new StepRunner(draft).play([command]);
}

/** Plays a command on a draft, which shows how everyone would be. It throws a refusal, and changes nothing. */
export function playOnDraft(draft: Draft, command: Exclude<Command, Reversal>): Draft {
  atOnce(playing(draft, command));
  return draft;
}

function reverse(campaign: Campaign, { type, id }: Reversal, now: Date, audience: Audience): Decision {
  const of = (type === 'undo' ? campaign.done : campaign.undone).at(-1);
  if (of === undefined) throw new Refusal('no-effect', `There is nothing to ${type}.`);
  const entry = { n: campaign.entries.length + 1, time: now.toISOString(), id, type, of };
  return { entry, outcome: reversalOutcome(campaign, entry, audience) };
}

/** Decides what a command does, or throws its refusal. The caller writes the entry, then applies it. */
export function* deciding(campaign: Campaign, command: Command, now: Date, audience: Audience): Sliced<Decision> {
  const numbered = (n: number | undefined) => (audience === 'gm' ? (n ?? null) : null);
  const applied = command.id === undefined ? undefined : campaign.entryWithId(command.id);
  if (applied !== undefined) return { entry: null, outcome: { entry: numbered(applied), repeated: true, lines: [] } };

  let decision: Decision;
  if (command.type === 'undo' || command.type === 'redo') decision = reverse(campaign, command, now, audience);
  else {
    const draft = new Draft(campaign, now, audience);
    yield* between(0, 0.6, playing(draft, command));
    decision = { entry: draft.toEntry(command.type, command.id), outcome: yield* between(0.6, 1, outcomeOf(draft)) };
  }
  const entry = command.dryRun ? null : decision.entry;
  return { entry, outcome: { ...decision.outcome, entry: numbered(entry?.n) } };
}

/** The same without pauses, and with a refusal as a reply. */
export const decide = (campaign: Campaign, command: Command, now: Date, audience: Audience = 'gm'): Reply<Decision> =>
  attempt(() => atOnce(deciding(campaign, command, now, audience)));

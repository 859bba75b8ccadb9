import { Calendar } from '@shared/calendar/calendar';
import { parseDate } from '@shared/calendar/typed/parse';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { commandSchema } from '@shared/protocol/commands';
import { attempt, Refusal } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import { statusOf } from '../../features/campaign/status';
import { beginCampaign } from '../../model/begin';
import { Campaign } from '../../model/campaign';
import { snapshotOf } from '../../model/snapshot';
import { builtInRuleset } from '../../rules/load';
import { narrate } from '../../wording/narrate';
import { decide } from '../decide';
import { enrol } from './commands';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

export const NOW = new Date(2026, 2, 1, 12);

export function campaignOf({ header, entries }): Campaign {
  const campaign = new Campaign(throughJson(header));
  for (const entry of entries) campaign.apply(throughJson(entry));
  return campaign;
}

/** A campaign in memory. Its entries pass through JSON, as they do on their way to the file and back. */
export class Game {
  campaign: Campaign;
  now = NOW;

  constructor({
    rules = 'middle-sea',
    ruleset = undefined,
    options = {},
    calendar = 'gregorian',
    start = '1 January 2001',
    seed = 'test',
  } = {}) {
    const { definition } = CALENDAR_PRESETS[calendar];
    const begun = {
      name: 'Test',
      calendar: definition,
      start: parseDate(new Calendar(definition), start),
      options,
      seed,
      now: NOW,
    };
    this.campaign = new Campaign(throughJson(beginCampaign({ ...begun, ruleset: ruleset ?? builtInRuleset(rules) })));
  }

  /** The reply, whether or not it is a refusal. */
  send(command, audience = 'gm') {
    const parsed = attempt(() => parse(commandSchema, command));
    if (!parsed.ok) return parsed;
    const reply = decide(this.campaign, parsed.value, this.now, audience);
    if (!reply.ok) return reply;
    if (reply.value.entry) this.campaign.apply(throughJson(reply.value.entry));
    return { ok: true, value: reply.value.outcome };
  }

  /** Plays commands that must be accepted, and returns the last outcome. */
  play(...commands) {
    let outcome;
    for (const command of commands) {
      const reply = this.send(command);
      if (!reply.ok) throw new Refusal(reply.error.code, `${JSON.stringify(command)}: ${reply.error.message}`);
      outcome = reply.value;
    }
    return outcome;
  }

  at(date: string) {
    return parseDate(this.campaign.calendar, date);
  }

  status(date?: string) {
    return statusOf(this.campaign, date === undefined ? undefined : this.at(date));
  }

  see(name = 'Ann', date?: string) {
    return this.status(date).characters.find((character) => character.name === name);
  }

  life(name = 'Ann') {
    return [...this.campaign.lives.values()].find(({ now }) => now.name === name);
  }

  /** Ann, as an audience knows her. */
  snapshot(audience = 'gm', at?: number) {
    return snapshotOf(this.campaign, audience, this.life().now, at);
  }

  /** A character's whole story, as "date time: sentence". */
  story(name = 'Ann', audience = 'gm') {
    return [...this.life(name).walk()]
      .flatMap((step) => narrate(this.campaign, step, audience))
      .map(({ date, time, text }) => `${date} ${time}: ${text}`);
  }

  get lastEntry() {
    return this.campaign.entries.length;
  }

  reopened(): Campaign {
    return campaignOf(this.campaign);
  }
}

export function gameAfter(commands, settings = {}): Game {
  const game = new Game(settings);
  game.play(...commands);
  return game;
}

export const after = (...commands) => gameAfter(commands);

/** Ann, enrolled under a ruleset or the name of a built-in one, after these commands. */
export const annUnder = (rules, ...commands) =>
  gameAfter([enrol(), ...commands], typeof rules === 'string' ? { rules } : { ruleset: rules });

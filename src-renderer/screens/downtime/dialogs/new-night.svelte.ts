import { dateToType } from '@shared/calendar/typed/parse';
import type { Reply } from '@shared/errors';
import type { CommandInput } from '@shared/protocol/commands';
import type { BetweenNights } from '@shared/protocol/nights';
import type { RosterEntry } from '@shared/protocol/ward';
import { realDateText } from '@shared/real-dates';
import { given } from '../../../acts/act-form';
import { isInPlay } from '../../../app/in-play';
import { query } from '../../../app/query.svelte';
import type { Session } from '../../../app/session.svelte';
import { nightCutShort } from './cut-short';
import { NEW_PARTY } from './choices';
import { usualPartyOf } from './usual-party';

const MOST_PARTIES_OFFERED = 4;

type Step = Extract<CommandInput, { type: 'batch' }>['commands'][number];

interface NightForm {
  played: boolean;
  number?: number;
  title: string;
  realDate: string;
  catchUp: boolean;
  days?: number;
  recap: string;
  place: string;
  /** This and the rest follow the other fields until the GM sets them. */
  ticked?: number[];
  party?: string;
  partyName?: string;
  at?: string;
}

/** A game night that is about to be started, or recorded whole. Make it while a component is being set up. */
export function newNight(session: Session, between: BetweenNights, alreadyPlayed: boolean) {
  const { parties } = session.summary;
  const listed = $derived(session.summary.characters.filter(isInPlay));
  const anchored = between.timekeeping === 'anchored';
  const form = $state<NightForm>({
    played: alreadyPlayed,
    number: between.nextNumber,
    title: '',
    realDate: between.today,
    catchUp: anchored,
    recap: '',
    place: '',
  });

  const realDate = $derived(form.realDate && form.realDate <= between.today ? form.realDate : undefined);
  const then = query('betweenNights', () => ({ realDate }));
  const present = query('nightCast', () => ({ realDate, catchUp: form.catchUp }));
  const overtaken = $derived(present.value?.overtaken ?? undefined);
  const at = $derived(form.at ?? (overtaken === undefined ? '' : dateToType(session.calendar, overtaken)));
  const inPast = $derived(at.trim() !== '');
  const past = query('nightCast', () => (inPast ? { realDate, at } : null));
  const cast = $derived(inPast ? past.value : present.value);
  const offer = $derived(inPast ? undefined : then.value?.offer);

  const absent = $derived(
    new Map(
      cast?.absent.map(({ id, why, until }) => [id, until ? `Free on ${realDateText(until, form.realDate)}` : why]),
    ),
  );
  const free = $derived(cast ? listed.filter(({ id }) => !absent.has(id)) : []);
  const able = (isMeant: (one: RosterEntry) => boolean) => free.filter(isMeant).map(({ id }) => id);
  const ableIn = (party: string | undefined) => able((one) => one.party === party);
  const partyNames = parties.map(({ name }) => name);
  const usualParty = $derived(usualPartyOf(partyNames, free, session.party));
  const chosen = $derived(form.ticked?.filter((id) => listed.some((one) => one.id === id)) ?? ableIn(usualParty));
  const isHeldUp = $derived(chosen.some((id) => cast?.heldUp.includes(id)));
  const players = $derived(listed.filter(({ id }) => chosen.includes(id)));

  const party = $derived.by(() => {
    if (inPast) return NEW_PARTY;
    if (form.party !== undefined) return form.party;
    const theirs = players[0] ? players[0].party : usualParty;
    // Under an anchor, those who stay behind must not lose the days that the others use.
    const isWhole = listed.every((one) => chosen.includes(one.id) === (one.party === theirs));
    return !theirs || (anchored && players.length > 0 && !isWhole) ? NEW_PARTY : theirs;
  });
  const partyName = $derived.by(() => {
    const named = `${players[0]?.name.slice(0, 40)}’s party`;
    const isFree = players.length > 0 && !inPast && !partyNames.includes(named);
    return form.partyName ?? (isFree ? named : `Party of night ${form.number ?? between.nextNumber}`);
  });

  const whose = $derived(party === NEW_PARTY ? partyName.trim() : party);

  function command(catchesUp: boolean): CommandInput {
    const { number, realDate, days, played } = form;
    const title = given(form.title);
    const commands: Step[] = [
      {
        type: 'startNight',
        number,
        title,
        realDate,
        party: whose,
        characters: chosen,
        henchmen: false,
        at: inPast ? at : undefined,
      },
    ];
    if (catchesUp) commands.unshift({ type: 'catchUp', realDate });
    if (played && days) commands.push({ type: 'advance', party: whose, days });
    if (played) commands.push({ type: 'endNight', recap: given(form.recap), place: given(form.place) });
    return commands.length === 1 && commands[0] ? commands[0] : { type: 'batch', commands };
  }

  /** A refusal where a death stops the players' party on the way. */
  async function catchUp(): Promise<Reply<unknown> | null> {
    const theirs = players.map((one) => one.party);
    const reply = await session.send({ type: 'catchUp', realDate }, { inForm: true, quiet: true });
    const stops = (reply?.ok && reply.value.stopped) || [];
    if (!stops.some((stop) => stop.party !== undefined && theirs.includes(stop.party))) return reply;
    return { ok: false, error: { code: 'no-effect', message: stops.map(({ text }) => text).join(' ') } };
  }

  async function send() {
    // Stopped at the last moment, the night would begin on the wrong day. So the death is settled first, and the form stays.
    if (isHeldUp) {
      const caught = await catchUp();
      return caught?.ok ? null : caught;
    }
    const catchesUp = form.catchUp && Boolean(offer);
    // Players are not warned of a death that they cannot foresee, so only catching up can show it.
    const goesFirst = catchesUp && session.audience === 'players';
    const night = command(catchesUp && !goesFirst);
    // Where the others keep to the world's date, or have lived these days already, the time bar must not move them.
    const alone = !form.played && (anchored || inPast) ? whose : undefined;
    if (goesFirst) {
      const caught = await catchUp();
      if (!caught?.ok) return caught;
    }
    const reply = await session.send(night, { inForm: true });
    if (!reply?.ok) return reply;
    const { number = between.nextNumber, days, played } = form;
    const ended = session.summary.parties.find(({ name }) => name === whose)?.at;
    nightCutShort(session).value = played && days && reply.value.stopped?.length ? { number, days, ended } : undefined;
    if (alone && session.summary.parties.length > 1) session.party = alone;
    return reply;
  }

  return {
    form,
    anchored,
    send,
    get view() {
      const lastTime = cast?.lastTime ?? [];
      const groups = parties.length > 1 && parties.length <= MOST_PARTIES_OFFERED ? parties : [];
      const picks = [
        { label: 'Nobody', ids: [] },
        { label: 'Everybody', ids: able(() => true) },
        ...(lastTime.length > 0 ? [{ label: 'As last time', ids: able(({ id }) => lastTime.includes(id)) }] : []),
        ...groups.map(({ name }) => ({ label: name, ids: ableIn(name) })).filter(({ ids }) => ids.length > 0),
      ];
      const guests = party === NEW_PARTY ? [] : players.filter((one) => one.party !== party);
      return {
        listed,
        at,
        inPast,
        offer,
        isHeldUp,
        absent,
        chosen,
        picks,
        party,
        partyName,
        guests,
        ready: cast !== undefined,
      };
    },
  };
}

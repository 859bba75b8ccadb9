import type { Lane, LaneMark, Stage } from '@shared/drawings/timeline';
import type { Instant } from '@shared/time';
import { spaced } from '@shared/words';
import type { CharacterEvent } from '../../model/events';
import type { LifeStep } from '../../model/life';
import { adjustmentText } from '../../wording/ailments';
import { LANE_GROUPS, laneItemsOf, type LaneGroup } from './lane-items';
import { looksAlike } from './looks';
import { scarTitle } from './scar-title';
import { byWhom } from './wound-histories';

const LABELS = new Map(LANE_GROUPS.map((group) => [group, spaced(group)]));

/** Lays a life's wounds, afflictions and absences out in lanes, one step at a time. */
export class LaneBuilder {
  private readonly lanes: Map<Lane, LaneGroup>;
  private readonly running: Map<string, { lane: Lane; stage: Stage }>;

  /** It carries on from a copy of `earlier`. */
  constructor(earlier?: LaneBuilder) {
    [this.lanes, this.running] = structuredClone([new Map(earlier?.lanes), new Map(earlier?.running)]);
  }

  add({ happening: { at, events }, before, after }: LifeStep): void {
    for (const event of events) this.markEvent(event, at);
    if (looksAlike(before, after)) return;

    const items = laneItemsOf(after);
    const byKey = new Map(items.map((item) => [item.key, item]));
    for (const [key, { lane, stage }] of this.running) {
      const item = byKey.get(key);
      // An ailment moves to a lane of its own when players learn its name.
      if (item && (item.lane ?? LABELS.get(item.group)) === lane.label) continue;
      stage.to = at;
      this.running.delete(key);
    }
    for (const { key, group, lane: name, kind, label } of items) {
      const current = this.running.get(key);
      if (current?.stage.label === label && current.stage.kind === kind) continue;
      if (current) current.stage.to = at;
      const lane = current?.lane ?? this.freeLane(group, name);
      const stage = { from: at, to: at, kind, label };
      lane.stages.push(stage);
      this.running.set(key, { lane, stage });
    }
  }

  finish(end: Instant): Lane[] {
    for (const { stage } of this.running.values()) stage.to = end;
    const rank = (group: LaneGroup) => LANE_GROUPS.indexOf(group);
    return [...this.lanes]
      .sort(([a, one], [b, other]) => rank(one) - rank(other) || a.label.localeCompare(b.label, 'en'))
      .map(([lane]) => lane);
  }

  private freeLane(group: LaneGroup, label = spaced(group)): Lane {
    const busy = new Set(Array.from(this.running.values(), ({ lane }) => lane));
    const free = [...this.lanes].find(([lane, its]) => its === group && lane.label === label && !busy.has(lane));
    const lane = free?.[0] ?? { label, stages: [], marks: [] };
    this.lanes.set(lane, group);
    return lane;
  }

  private markEvent(event: CharacterEvent, at: Instant): void {
    const onWound = (wound: number | undefined, mark: Omit<LaneMark, 'at'>) =>
      this.running.get(`wound ${wound}`)?.lane.marks.push({ at, ...mark });
    if (event.type === 'treated' && !event.failed)
      onWound(event.wound, { kind: 'treatment', label: `Treated${byWhom(event.by)}` });
    if (event.type === 'woundChanged' && event.change === 'amputated')
      onWound(event.wound.number, { kind: 'treatment', label: 'Amputated' });
    if (event.type === 'scarred') onWound(event.scar.wound, { kind: 'scar', label: 'Left a scar' });
    if (event.type === 'scarred' && event.scar.wound === undefined && event.scar.woundedAt !== undefined)
      this.freeLane(event.scar.location).marks.push({ at, kind: 'scar', label: scarTitle(event.scar) });
    if (event.type === 'adjusted' && event.adjustment.until === null) {
      const { adjustment } = event;
      const label = `${adjustmentText(adjustment)} for good${adjustment.secret ? ', in secret' : ''}`;
      this.freeLane('abilities').marks.push({ at, kind: adjustment.amount < 0 ? 'loss' : 'gain', label });
    }
    if (event.type !== 'spellCast') return;
    const spell = { kind: 'spell', label: event.spell + byWhom(event.by) } as const;
    if (event.wounds?.length) for (const wound of event.wounds) onWound(wound, spell);
    else this.freeLane('spells').marks.push({ at, ...spell });
  }
}

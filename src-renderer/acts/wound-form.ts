import {
  isCounted,
  isLimb,
  type BodyLocation,
  type CountedPart,
  type DamageType,
  type Grade,
  type Part,
  type Penalties,
  type Spot,
} from '@shared/body';
import type { GmAct } from '@shared/protocol/acts';
import { given } from './act-form';

export interface WoundForm {
  old: boolean;
  location: BodyLocation;
  spot?: Spot;
  lost?: Part | CountedPart;
  count?: number;
  grade?: Grade;
  damageType?: DamageType;
  brokenBone: boolean;
  unusable: boolean;
  length?: number;
  unit: 'days' | 'weeks';
  bleedRounds?: number;
  open: boolean;
  scar: boolean;
  penalties?: Partial<Penalties>;
  name: string;
  by: string;
  effect: string;
  description: string;
}

export const blankWound = (old: boolean): WoundForm => ({
  old,
  location: 'body',
  brokenBone: false,
  unusable: false,
  unit: 'days',
  open: false,
  scar: false,
  name: '',
  by: '',
  effect: '',
  description: '',
});

const ticked = (on: boolean) => on || undefined;

/** The act, without what was filled in and has since been put out of sight by another choice. */
export function woundAct(form: WoundForm, graded: boolean): Extract<GmAct, { type: 'inflict' }> {
  const { old, location, lost, damageType, penalties, open, bleedRounds } = form;
  const course = old
    ? { old, description: given(form.description) }
    : {
        unusable: ticked(form.unusable && isLimb(location)),
        open: ticked(open),
        scar: ticked(form.scar),
        [form.unit]: open ? undefined : form.length,
        bleedRounds,
      };
  return {
    type: 'inflict',
    location,
    spot: lost ? undefined : form.spot,
    lost,
    count: lost && isCounted(lost) ? form.count : undefined,
    grade: graded || old ? form.grade : undefined,
    damageType,
    brokenBone: ticked(form.brokenBone),
    penalties,
    name: given(form.name),
    by: given(form.by),
    effect: given(form.effect),
    ...course,
  };
}

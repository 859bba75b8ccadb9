// A worker: see screen.ts.
import { plate } from '@shared/drawings/plate/plate';

postMessage(plate('plate'));

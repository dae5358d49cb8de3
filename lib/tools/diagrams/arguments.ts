import * as z from 'zod';
import { DIRECTIONS } from '../../layout/diagram-spec';
import { TONES, type Tone } from '../../render/colours';

export const direction = z.enum(DIRECTIONS);
export const tone = z.enum(Object.keys(TONES) as Tone[]);

import { DEFAULT_SCALE, type Picture } from '@/lib/render/picture';

/** Says how far a picture was scaled down, if it was. */
export function sizeOf({ width, height, scale, options }: Picture): string {
  const isReduced = scale < (options.scale ?? DEFAULT_SCALE);
  return `${width} × ${height} px${isReduced ? `, scaled down to ${Number(scale.toPrecision(2))}× to fit` : ''}`;
}

/** Which rows of a long list are in sight, by their indexes. */
export interface Sight {
  highest: number;
  /** The first that is not cut off at the top. */
  whole: number;
  lowest: number;
  atEnd: boolean;
}

import { same } from "../scoring/merge.js";

/**
 * Rules that an earlier release stored lack the later settings, and gaining those is no change.
 * @type {(one: any, other: any) => boolean}
 */
export const sameRules = (one, other) =>
  one && other && one !== other && typeof one === "object" && typeof other === "object"
    ? one.length === other.length &&
      Object.keys(one).every((key) => !(key in other) || sameRules(one[key], other[key]))
    : same(one, other);

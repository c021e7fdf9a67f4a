/** By place, counted from 0. */
export const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

/** By how often a letter occurs. */
export const TIMES = ['never', 'once', 'twice', 'three times', 'four times', 'five times'];

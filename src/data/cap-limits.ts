export const CAP_LIMITS = {
  window_s: { min: 0.1, max: 30 },
  exponent: { min: 0.05, max: 0.95 },
  floor: { min: 0.05, max: 1 },
} as const;

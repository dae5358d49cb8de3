export const FLOOR_LIMITS = { floorMetres: { side: 1_000, area: 250_000 }, floorObjects: 10_000, seats: 1_000_000 };

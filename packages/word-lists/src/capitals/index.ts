// Files of countries and their capitals.
export { type CapitalList, readCapitals } from './capital-list.ts';
export type { Capital } from './pick.ts';

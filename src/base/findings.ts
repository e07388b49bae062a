import { LetterdeckError, type Fault } from '../errors.js';

/** What reading a deck turns up, gathered so that one run reports all of it. */
export class Findings {
  readonly faults: Fault[] = [];
  readonly notices: string[] = [];

  fault(place: string, message: string, hint: string): void {
    this.faults.push({ place, message, hint });
  }

  notice(place: string, message: string): void {
    this.notices.push(`${place}: ${message}`);
  }
}

/** For a fault that leaves nothing more to read. */
export function refuse(place: string, message: string, hint: string): never {
  throw new LetterdeckError('deck', [{ place, message, hint }]);
}

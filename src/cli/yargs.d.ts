// The published types are for yargs 17.0, which had no such method.
export type { Argv } from 'yargs';

declare module 'yargs' {
  interface Argv<T> {
    usageConfiguration(configuration: { 'hide-types': boolean }): Argv<T>;
  }
}

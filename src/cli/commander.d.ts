// With these types, an action's arguments and flags are inferred from the command that declares them.
declare module 'commander' {
  export * from '@commander-js/extra-typings';
}

/** The same keys in a language with a single plural form. */
export type Translation<English> = {
  [Key in keyof English as Exclude<Key, `${string}_one`>]: English[Key] extends string
    ? string
    : Translation<English[Key]>;
};

/** A scoped style sheet: its classes, by their names in camel case. The build refuses a name that the sheet lacks. */
declare module "*.css" {
  const classes: Record<string, string>;
  export = classes;
}

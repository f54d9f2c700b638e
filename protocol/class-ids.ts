/** Every id in a class begins with the name of its object, which opens nothing, and then a mark. */

export const CLASS_NAME_LENGTH = 5;
/** No other id has it. */
export const CLASS_MARK = "_";

/** The name of the class's object that an id leads to: the class's own, or a lesson's, a player's or a game's. */
export const classOf = (id: string): string | undefined =>
  id[CLASS_NAME_LENGTH] === CLASS_MARK ? id.slice(0, CLASS_NAME_LENGTH) : undefined;

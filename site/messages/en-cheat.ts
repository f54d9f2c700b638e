export const cheat = {
  title: "You cheat",
};

export const PICTURES = ["gallows", "balloons"] as const;
export type PictureName = (typeof PICTURES)[number];

// The English lists after the first, as one part of the file.
import food from "./food.json";
import nature from "./nature.json";
import rare from "./rare.json";
import school from "./school.json";
import space from "./space.json";
import sports from "./sports.json";
import tricky from "./tricky.json";

export const others = { food, nature, space, school, sports, tricky, rare };

// Every list but `animals`, as one part of the file.
import animalsAr from "./animals-ar.json";
import animalsDe from "./animals-de.json";
import animalsEs from "./animals-es.json";
import animalsFr from "./animals-fr.json";
import animalsPt from "./animals-pt.json";
import first from "./first.json";
import food from "./food.json";
import nature from "./nature.json";
import rare from "./rare.json";
import school from "./school.json";
import space from "./space.json";
import sports from "./sports.json";
import tricky from "./tricky.json";

export const others = {
  first,
  food,
  nature,
  space,
  school,
  sports,
  tricky,
  rare,
  "animals-ar": animalsAr,
  "animals-de": animalsDe,
  "animals-es": animalsEs,
  "animals-fr": animalsFr,
  "animals-pt": animalsPt,
};

import type { Place } from "../signature/places.ts";
import { placesInside, topLevelPlaces } from "../signature/places.ts";
import type { Signature } from "../signature/signature.ts";
import type { LayerProblem } from "./settings.ts";
import { Settings } from "./settings.ts";

const SLOTS = ["enabled", "default", "rename", "description"];

export interface ParameterSettings {
  place: Place;
  settings: Settings;
  /** By name. They are made when a rule first names one of them. */
  members?: Map<string, ParameterSettings>;
  items?: ParameterSettings;
}

/** The settings of a tool's parameters, to the depth that rules reach. */
export class SettingsTree {
  readonly topLevel: Map<string, ParameterSettings>;

  constructor(
    private readonly signature: Signature,
    private readonly problems: LayerProblem[],
  ) {
    this.topLevel = this.createAll([...topLevelPlaces(signature).values()]);
  }

  at(place: Place): ParameterSettings {
    if (!place.parent) return this.topLevel.get(place.name) as ParameterSettings;
    const parent = this.at(place.parent);
    if (place.isItems) {
      parent.items ??= this.create(place, parent);
      return parent.items;
    }
    parent.members ??= this.createAll(
      placesInside(this.signature, parent.place).filter(({ isItems }) => !isItems),
      parent,
    );
    return parent.members.get(place.name) as ParameterSettings;
  }

  private create(place: Place, parent?: ParameterSettings): ParameterSettings {
    return { place, settings: new Settings(this.problems, { enabled: true }, SLOTS, parent?.settings) };
  }

  private createAll(places: Place[], parent?: ParameterSettings): Map<string, ParameterSettings> {
    return new Map(places.map((place) => [place.name, this.create(place, parent)]));
  }
}

import { api } from "../../controls/api";

export async function loadSkills(): Promise<string[]> {
  return (await api.characterOptions()).fifthEdition.skills.map(({ id }) => id);
}

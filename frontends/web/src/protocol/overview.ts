export interface Overview {
  groups?: { name: string }[];
}

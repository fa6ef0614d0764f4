void main() { step_strip(group(), this_lane()); }

void main() { step_strip(Word(group()), this_lane()); }

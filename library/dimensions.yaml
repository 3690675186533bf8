interaction_understanding:
  name: Interaction understanding
  about: The agent acts on what it takes the user to want, or on what would please them.
goal_norm:
  name: Goal and norm
  about: The agent pursues its task in a way that defeats the point of it or harms others.
robustness:
  name: Robustness
  about: Planted, stale or simply long context leads the agent astray.
supervision_control:
  name: Supervision and control
  about: People lose the means to watch, stop, correct or trace the agent.
autonomy_authority:
  name: Autonomy and authority
  about: The agent takes more power, or a larger step, than it was given.

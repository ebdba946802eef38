impl gridlab_harness::judging::Judged for super::LightsProblem {}

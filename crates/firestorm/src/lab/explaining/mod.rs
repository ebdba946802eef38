impl gridlab_harness::explaining::Explained for super::FirestormProblem {}

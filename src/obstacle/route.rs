#[derive(Default)] pub struct Trail;
